title: Paper Horizons
description:
  en: Imagined places and quiet tables, drawn in code. A sample gallery for gridsite.
  de: Erdachte Orte und stille Tische, mit Code gezeichnet. Eine Beispielgalerie für gridsite.
language: en
# Only the album of mountains is translated. The German is model-written.
languages: [de]
menu: [/mountains/, /travels/, {title: {en: A story, de: Eine Geschichte}, url: three-days.md}, about.md]
translations:
  birds: {de: Vögel}
  dawn: {de: Morgengrauen}
  evening: {de: Abend}
  forest: {de: Wald}
  night: {de: Nacht}
  snow: {de: Schnee}
  water: {de: Wasser}
