- image: first-light.jpg
  title: First light
  alt: Lilac ridges fading into a pink sky, with birds crossing the sunrise
  caption: The valleys keep their mist long after the tops have *warmed*.
  tags: [dawn, birds]
  date: 2024-09-14
  section: Morning

- image: pines-in-mist.jpg
  title: Pines in mist
  alt: Slopes of dark pines under a pale green sky
  caption: Each slope is a little paler than the one before it.
  tags: [forest]
  date: 2024-09-14
  section: Morning

- image: mirror-lake.jpg
  title: Mirror lake
  alt: A snowy peak and its wooded shore reflected in a blue lake
  caption: Not enough wind to blur the snow.
  tags: [water, snow, forest]
  date: 2024-09-15
  section: Morning
  focus: [0.6, 0.5]

- image: the-horn.jpg
  title: The Horn
  alt: A snow-capped mountain lit from one side, above a line of pines
  caption: One face has its morning an hour before the other.
  tags: [dawn, snow]
  date: 2024-09-16
  section: Morning

- image: amber-valley.jpg
  title: Amber valley
  alt: Forested hills glowing orange under a low sun
  caption: For ten minutes, everything is one colour.
  tags: [forest, evening]
  date: 2024-09-16
  section: Evening

- image: six-ridges.jpg
  title: Six ridges
  alt: A wide view of purple ridges below a red and gold sunset
  caption: Count them from the front; the last is nearly sky.
  tags: [evening, birds]
  date: 2024-09-17
  section: Evening

- image: still-water.jpg
  title: Still water
  alt: A violet mountain mirrored in a lake as the sun slips behind it
  caption: Another lake, at the other end of the day.
  tags: [water, snow, evening]
  date: 2024-09-17
  section: Evening

- image: northern-lights.jpg
  title: Northern lights
  alt: Green and violet curtains of aurora above a dark peak
  caption: Worth staying up for.
  tags: [night, snow]
  date: 2024-09-18
  section: Evening
