import matplotlib.pyplot as plt
import numpy as np

Z = np.zeros((42, 42), dtype=np.uint8)
Z[1:-1, 1:-1] = np.random.rand(40, 40) > 0.7
fig, (gauche, droite) = plt.subplots(1, 2, figsize=(9, 4))
effectifs = []
plt.ion()
for t in range(150):
    V = np.zeros_like(Z)
    V[1:-1, 1:-1] = Z[:-2, :-2] + Z[:-2, 1:-1] + Z[:-2, 2:] + Z[1:-1, :-2] + Z[1:-1, 2:] + Z[2:, :-2] + Z[2:, 1:-1] + Z[2:, 2:]
    Z = ((V == 3) | ((V == 2) & (Z == 1))).astype(np.uint8)
    effectifs.append(Z.sum())
    gauche.clear()
    gauche.imshow(Z)
    droite.plot(effectifs)
    plt.pause(0.05)
plt.show()
