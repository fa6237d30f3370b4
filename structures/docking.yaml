# A 20 t ship, a box, meets the front end of the station's row of modules at 0.1 m/s. SI units.
# In history.svg the load passes through a mount into the backbone, and then the arrays sway.
longeron: 1
title: A ship docks
include: generated/iss.yaml
bodies:
  - {name: ship, kind: box, size: [8, 4.6, 4.6], mass: 20000, position: [22.21, 0, -6], velocity: [-0.1, 0, 0]}
damping: {ratio: 0.01, frequency: 0.4}
probes: {nodes: [module.0.0, backbone.0.0, mast0.10.0], bonds: [mount.0]}
run: {time: 3, every: 0.005, peaks: true}
