longeron: 1
title: "A rubber ball"
materials:
  rubber: {young: 1000000, density: 1000, poisson: 0.4}
run: {time: 0.05}
bodies:
  - {name: ball, kind: solid, mesh: ball.mesh1.ele, material: rubber, model: neo-hookean}
