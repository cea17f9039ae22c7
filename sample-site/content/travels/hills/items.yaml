- image: lift-off.jpg
  title: Lift-off
  alt: Three striped balloons above rolling green hills
  caption: The red one always leaves first.
  tags: [balloons, fields]
  date: 2025-04-26

- image: drifting.jpg
  title: Drifting
  alt: Hot-air balloons rising over violet hills at sunrise
  caption: No way to steer but up and down.
  tags: [balloons, fields, dawn]
  date: 2025-04-27
  focus: [0.5, 0.35]

- image: cypress-road.jpg
  title: Cypress road
  alt: Cypresses and a farmhouse on bronze hills in low sun
  caption: Five trees mark the way to supper.
  tags: [fields, evening]
  date: 2025-04-27

- image: the-farm.jpg
  title: The farm
  alt: A white farmhouse among cypresses on misty green hills
  caption: Somebody is already up.
  tags: [fields, dawn]
  date: 2025-04-28
