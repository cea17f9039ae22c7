- image: early-start.jpg
  title: Early start
  alt: A sailing boat with a red jib on lilac water at sunrise
  caption: Out before the harbour wakes.
  tags: [dawn, water, boats]
  date: 2025-06-02

- image: three-parasols.jpg
  title: Three parasols
  alt: "A beach from above: turquoise waves, pale sand and three striped parasols"
  caption: The tide is coming in, and nobody has noticed.
  tags: [water]
  date: 2025-06-02
  focus: [0.5, 0.75]

- image: fair-wind.jpg
  title: Fair wind
  alt: A small sailing boat on a bright blue sea
  caption: Just enough to fill the jib.
  tags: [water, boats]
  date: 2025-06-03
  focus: [0.35, 0.5]

- image: homeward.jpg
  title: Homeward
  alt: A sailing boat crossing a golden sea towards evening
  caption: The long way back, on purpose.
  tags: [water, boats, evening]
  date: 2025-06-03
  focus: [0.42, 0.5]

- image: the-point.jpg
  title: The Point
  alt: A red and white lighthouse on a purple headland at sunset
  caption: The lamp comes on a little before it is needed.
  tags: [water, evening, birds]
  date: 2025-06-04
  focus: [0.6, 0.5]

- image: night-watch.jpg
  title: Night watch
  alt: A lighthouse sending its beam over a moonlit sea
  caption: Two lights, and only one of them turns.
  tags: [water, night]
  date: 2025-06-04
  focus: [0.5, 0.35]
