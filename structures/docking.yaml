# A 20 t ship docks at 0.1 m/s to the front of the station, and the arrays sway. SI units.
# Its momentum of 2,000 N s arrives as a triangular pulse of one second, shared by the dock's six nodes.
longeron: 1
title: A ship docks
include: generated/iss.yaml
loads:
  - {nodes: dock, force: [-666.67, 0, 0], curve: [[0, 0], [0.5, 1], [1, 0]]}
damping: {ratio: 0.01, frequency: 0.4}
probes: {nodes: [mast0.10.0, backbone.0.0], bonds: [mount.0]}
run: {time: 15, every: 0.02, peaks: true, relative: true}
