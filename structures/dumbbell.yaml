# Two 100 kg satellites on a 1 km tether, 400 km above the Earth. SI units; x points up and y along the track.
# The gravity gradient keeps the tether taut with about 0.19 N. Let go 10° off the vertical,
# the pair swings about it, √3 times in each orbit of 5,550 s.
longeron: 1
title: A dumbbell in orbit
sections:
  tether: {stiffness: 10, damper: 5}
nodes:
  - {id: low, x: -492.4, y: -86.8, mass: 100}
  - {id: high, x: 492.4, y: 86.8, mass: 100}
bonds:
  - {id: tether, a: low, b: high, section: tether, kind: cable}
orbit: {radius: 6778e3}
probes: {nodes: [high], bonds: [tether]}
run: {time: 11100, dt: 0.25, every: 20, peaks: true}
