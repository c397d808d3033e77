"""The work of ../crowd.c, in Python."""

import time

import numpy as np
import yomp

COLUMNS, ROWS, WARM_FRAMES, FRAMES = 25, 40, 30, 600

crowd = yomp.Crowd(yomp.World((100, 50)))
for row in range(ROWS):
    for column in range(COLUMNS):
        crowd.send(crowd.add_unit((5 + column, 5 + row)), (90, 25))

for frame in range(-WARM_FRAMES, FRAMES):
    if frame == 0:
        start = time.process_time()
    crowd.step(1 / 60)
    positions = np.asarray(crowd.positions())
print(f"{(time.process_time() - start) * 1000 / FRAMES:.6f} {positions[0, 0]:.6f}")
