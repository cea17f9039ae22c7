- image: high-noon.jpg
  title: High noon
  alt: Orange dunes with winding crests under a teal sky
  caption: The only shade is on the far side.
  tags: [sand]
  date: 2025-02-20

- image: long-shadows.jpg
  title: Long shadows
  alt: Golden dunes, each with one side in deep shadow
  caption: The wind redraws these edges every night.
  tags: [sand, evening]
  date: 2025-02-20

- image: afterglow.jpg
  title: Afterglow
  alt: A wide sweep of magenta dunes under a setting sun
  caption: The sand holds the colour longer than the sky does.
  tags: [sand, evening]
  date: 2025-02-21

- image: cold-sand.jpg
  title: Cold sand
  alt: Deep blue dunes under a full moon and stars
  caption: Bright enough to walk by.
  tags: [sand, night]
  date: 2025-02-21
