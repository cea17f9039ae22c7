- image: first-light.jpg
  title: {en: First light, de: Erstes Licht}
  alt:
    en: Lilac ridges fading into a pink sky, with birds crossing the sunrise
    de: Fliederfarbene Grate vor rosa Himmel, und Vögel ziehen durch den Sonnenaufgang
  caption:
    en: The valleys keep their mist long after the tops have *warmed*.
    de: Die Täler behalten ihren Nebel noch lange, wenn die Gipfel schon *warm* sind.
  tags: [dawn, birds]
  date: 2024-09-14
  section: Morning

- image: pines-in-mist.jpg
  title: {en: Pines in mist, de: Kiefern im Nebel}
  alt:
    en: Slopes of dark pines under a pale green sky
    de: Hänge mit dunklen Kiefern unter blassgrünem Himmel
  caption:
    en: Each slope is a little paler than the one before it.
    de: Jeder Hang ist ein wenig blasser als der davor.
  tags: [forest]
  date: 2024-09-14
  section: Morning

- image: mirror-lake.jpg
  title: {en: Mirror lake, de: Spiegelsee}
  alt:
    en: A snowy peak and its wooded shore reflected in a blue lake
    de: Ein Schneegipfel und sein waldiges Ufer spiegeln sich in einem blauen See
  caption:
    en: Not enough wind to blur the snow.
    de: Zu wenig Wind, um den Schnee zu verwischen.
  tags: [water, snow, forest]
  date: 2024-09-15
  section: Morning
  focus: [0.6, 0.5]

- image: the-horn.jpg
  title: {en: The Horn, de: Das Horn}
  alt:
    en: A snow-capped mountain lit from one side, above a line of pines
    de: Ein schneebedeckter Berg im Seitenlicht, über einer Reihe von Kiefern
  caption:
    en: One face has its morning an hour before the other.
    de: Die eine Wand hat ihren Morgen eine Stunde vor der anderen.
  tags: [dawn, snow]
  date: 2024-09-16
  section: Morning

- image: amber-valley.jpg
  title: {en: Amber valley, de: Bernsteintal}
  alt:
    en: Forested hills glowing orange under a low sun
    de: Bewaldete Hügel glühen orange unter tiefer Sonne
  caption:
    en: For ten minutes, everything is one colour.
    de: Zehn Minuten lang hat alles eine Farbe.
  tags: [forest, evening]
  date: 2024-09-16
  section: Evening

- image: six-ridges.jpg
  title: {en: Six ridges, de: Sechs Grate}
  alt:
    en: A wide view of purple ridges below a red and gold sunset
    de: Ein weiter Blick über violette Grate unter rotgoldenem Abendhimmel
  caption:
    en: Count them from the front; the last is nearly sky.
    de: Von vorn gezählt ist der letzte schon fast Himmel.
  tags: [evening, birds]
  date: 2024-09-17
  section: Evening

- image: still-water.jpg
  title: {en: Still water, de: Stilles Wasser}
  alt:
    en: A violet mountain mirrored in a lake as the sun slips behind it
    de: Ein violetter Berg spiegelt sich in einem See, während die Sonne hinter ihm versinkt
  caption:
    en: Another lake, at the other end of the day.
    de: Ein anderer See, am anderen Ende des Tages.
  tags: [water, snow, evening]
  date: 2024-09-17
  section: Evening

- image: northern-lights.jpg
  title: {en: Northern lights, de: Nordlicht}
  alt:
    en: Green and violet curtains of aurora above a dark peak
    de: Grüne und violette Lichtvorhänge über einem dunklen Gipfel
  caption:
    en: Worth staying up for.
    de: Dafür lohnt sich das Aufbleiben.
  tags: [night, snow]
  date: 2024-09-18
  section: Evening
