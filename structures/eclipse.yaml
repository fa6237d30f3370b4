# An instrument on a 10 m tripod enters the Earth's shadow. SI units.
# The leg that was in the sun shrinks by 23e-6 x 80 K x 10 m = 18 mm, which swings the instrument sideways.
# Slow cooling would stress nothing. It is the sudden start that makes the tripod ring: a thermal snap.
longeron: 1
title: A tripod enters eclipse
materials:
  aluminium: {young: 69e9, density: 2700, expansion: 23e-6, strength: 275e6}
sections:
  leg: {material: aluminium, diameter: 0.08, wall: 0.001}
nodes:
  - {id: foot1, x: 0.5, y: 0, z: 0, fix: xyz}
  - {id: foot2, x: -0.25, y: 0.433, z: 0, fix: xyz}
  - {id: foot3, x: -0.25, y: -0.433, z: 0, fix: xyz}
  - {id: instrument, x: 0, y: 0, z: 10, mass: 200}
bonds:
  - {id: sunlit, a: foot1, b: instrument, section: leg}
  - {id: left, a: foot2, b: instrument, section: leg}
  - {id: right, a: foot3, b: instrument, section: leg}
temperatures:
  - {bonds: [sunlit], rise: -80, curve: [[0, 0], [1, 0], [6, 0.5], [11, 0.75], [21, 0.95], [31, 1]]}
damping: {ratio: 0.01, frequency: 0.8}
probes: {nodes: [instrument], bonds: [sunlit]}
run: {time: 40, dt: 0.002, every: 0.05, peaks: true}
