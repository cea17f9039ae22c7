- image: ../../mountains/six-ridges.jpg
  alt: A wide view of purple ridges below a red and gold sunset
  row: 1
  span: 3
- {text: 18 °C, row: 1}
- {text: Sunrise 6:42, row: 2, span: 2}
- {text: Sunset 19:18, row: 2, span: 2}
- {text: Calm, row: 3}
- image: ../../mountains/mirror-lake.jpg
  alt: A snowy peak and its wooded shore reflected in a blue lake
  row: 3
  span: 2
- {text: Dry, row: 3}
