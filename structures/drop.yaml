# A soft block falls on a sphere, and slides off onto the floor. SI units.
longeron: 1
title: A block dropped on a sphere
materials:
  foam: {young: 1.5e4, poisson: 0.3, density: 300, damping: 2e-3}
bodies:
  - {name: block, kind: solid, mesh: generated/block.mesh1.ele, material: foam, model: neo-hookean, position: [0.07, 0.03, 1.3]}
obstacles:
  - {sphere: {center: [0, 0, 0.3], radius: 0.3}, friction: 0.3}
  - {plane: {point: [0, 0, 0], normal: [0, 0, 1]}, friction: 0.5}
gravity: [0, 0, -9.81]
run: {time: 2}
