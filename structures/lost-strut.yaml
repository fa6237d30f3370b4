# A tank hangs on four struts during a burn, and one of them is cut. SI units.
# The two beside it end up with twice their load, but first overshoot: see force_max in bonds.csv.
# With 8 m/s² in place of 5 they break too, although they could hold that load if it came slowly.
longeron: 1
title: A tank loses a strut
materials:
  aluminium: {young: 69e9, density: 2700, strength: 275e6}
sections:
  strut: {material: aluminium, diameter: 0.04, wall: 0.001}
nodes:
  - {id: e, x: 0.75, y: 0, z: 0, fix: xyz}
  - {id: n, x: 0, y: 0.75, z: 0, fix: xyz}
  - {id: w, x: -0.75, y: 0, z: 0, fix: xyz}
  - {id: s, x: 0, y: -0.75, z: 0, fix: xyz}
  - {id: tank, x: 0, y: 0, z: -1, mass: 6000}
bonds:
  - {id: east, a: e, b: tank, section: strut}
  - {id: north, a: n, b: tank, section: strut}
  - {id: west, a: w, b: tank, section: strut}
  - {id: south, a: s, b: tank, section: strut}
loads:
  - {acceleration: [0, 0, -5]}
events:
  - {time: 0.2, remove: [east]}
failure: true
damping: {ratio: 0.05, frequency: 5}
probes: {bonds: [north, west]}
run: {time: 3, dt: 5e-4, start: equilibrium, every: 0.005, peaks: true}
