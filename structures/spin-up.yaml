# Four thrusters on the rim bring the 1.8 km wheel from rest to 1 rpm in ten minutes. SI units.
# docs/wheel-study.md works through the results.
longeron: 1
title: A wheel spins up
include: generated/wheel.yaml
loads:   # each pushes along the line between its two neighbours, which is the tangent
  - {nodes: [rim.0.4], thrust: 15.8e6, along: [rim.71.4, rim.1.4], curve: [[0, 0], [60, 1], [540, 1], [600, 0]]}
  - {nodes: [rim.18.4], thrust: 15.8e6, along: [rim.17.4, rim.19.4], curve: [[0, 0], [60, 1], [540, 1], [600, 0]]}
  - {nodes: [rim.36.4], thrust: 15.8e6, along: [rim.35.4, rim.37.4], curve: [[0, 0], [60, 1], [540, 1], [600, 0]]}
  - {nodes: [rim.54.4], thrust: 15.8e6, along: [rim.53.4, rim.55.4], curve: [[0, 0], [60, 1], [540, 1], [600, 0]]}
damping: {ratio: 0.01, frequency: 0.5}
probes: {bonds: [spoke.0, chord.4]}
run: {time: 700, start: equilibrium, every: 2, peaks: true}
