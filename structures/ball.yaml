# A rubber ball bounces. Its own elasticity throws it back: the floor has no restitution. SI units.
longeron: 1
title: A bouncing ball
materials:
  rubber: {young: 3e5, poisson: 0.35, density: 900, damping: 1e-4}
bodies:
  - {name: ball, kind: solid, mesh: generated/ball.mesh1.ele, material: rubber, model: neo-hookean, position: [0, 0, 1.2], velocity: [0.3, 0, 0]}
obstacles:
  - {plane: {point: [0, 0, 0], normal: [0, 0, 1]}, friction: 0.5}
gravity: [0, 0, -9.81]
run: {time: 1.2}
