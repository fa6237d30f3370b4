# A wheel 1.8 km across that turns once a minute, which gives 1 g on its floor. SI units.
# It starts already stretched by its spin, so nothing rings, and makes one turn.
longeron: 1
title: A 1.8 km wheel at 1 rpm
include: generated/wheel.yaml
spin: {rpm: 1, axis: [0, 0, 1], steady: true}
run: {time: 60, peaks: true}
