- image: morning.svg
  title: Morning
  alt: A pale sun above lilac mountains
  caption: A caption may use *Markdown*.

- image: noon.svg
  title: Noon
  alt: A white sail on a blue sea

- image: evening.svg
  title: Evening
  alt: An orange sun setting behind dunes
