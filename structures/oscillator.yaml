# A 50 kg mass on an aluminium bar, pulled suddenly with 1 kN. The bar's force swings between 0 and 2 kN.
longeron: 1
title: A mass on a bar
materials:
  alloy: {young: 70e9, density: 2700}
sections:
  rod: {material: alloy, area: 1e-4}
nodes:
  - {id: wall, x: 0, y: 0, fix: xyz}
  - {id: tip, x: 2, y: 0, mass: 50, fx: 1000}
bonds:
  - {id: bar, a: wall, b: tip, section: rod}
run: {time: 0.1, dt: 1e-5}
