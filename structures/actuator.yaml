# A jack lengthens by 5 cm in two seconds, and slews a 4 m arm with a camera at its end. SI units.
# The arm hinges about z, and its lever of 0.5 m turns the stroke into about 0.4 m at the camera.
longeron: 1
title: A jack slews an arm
materials:
  carbon: {young: 130e9, density: 1600, strength: 600e6, damping: 0.001}
sections:
  tube: {material: carbon, diameter: 0.03, wall: 0.001}
  jack: {stiffness: 2e5, damper: 2e3}
nodes:
  - {id: hinge1, x: 0, y: 0, z: 0.3, fix: xyz}
  - {id: hinge2, x: 0, y: 0, z: -0.3, fix: xyz}
  - {id: anchor, x: -1, y: -0.5, z: 0, fix: xyz}
  - {id: lever, x: 0, y: -0.5, z: 0, mass: 2}
  - {id: camera, x: 4, y: 0, z: 0, mass: 30}
bonds:
  - {a: hinge1, b: lever, section: tube}
  - {a: hinge2, b: lever, section: tube}
  - {a: hinge1, b: camera, section: tube}
  - {a: hinge2, b: camera, section: tube}
  - {a: lever, b: camera, section: tube}
  - {id: jack, a: anchor, b: lever, section: jack}
actuators:
  - {bond: jack, curve: [[0, 0], [0.5, 0], [2.5, 0.05]]}
probes: {nodes: [camera], bonds: [jack]}
run: {time: 8, every: 0.01, peaks: true}
