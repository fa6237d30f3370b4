# A wheel 1.8 km across that turns once a minute, which gives about 1 g at the rim. SI units.
# It is set spinning while unstressed, so the hoop tension builds up, overshoots and rings.
longeron: 1
title: A 1.8 km wheel at 1 rpm
materials:
  steel: {young: 200e9, density: 7850}
sections:
  chord: {material: steel, area: 0.08}
  brace: {material: steel, area: 0.02}
  spoke: {material: steel, area: 0.02}
nodes: wheel/nodes.csv   # a triangular girder of 180 bays with 20 t at each joint, and a hub
bonds: wheel/bonds.csv
spin: {rpm: 1, axis: [0, 0, 1]}
run: {time: 60}
