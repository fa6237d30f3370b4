# The wheel of spin-up.yaml loses a spoke once it is up to speed. See docs/wheel-study.md.
longeron: 1
title: A wheel loses a spoke
include: spin-up.yaml
events:
  - {time: 625, remove: [spoke.0]}
run: {time: 660, start: equilibrium, every: 0.1, peaks: true, relative: true}
