import random
import sys

import pygame
from pygame.locals import *


class Cellule(pygame.sprite.Sprite):
    def __init__(self, x, y):
        super().__init__()
        self.rect = pygame.Rect(x * 16, y * 16, 15, 15)
        self.vivante = random.random() < 0.25
        self.compte = 0


pygame.init()
fenetre = pygame.display.set_mode((400, 320))
cellules = [[Cellule(x, y) for y in range(20)] for x in range(25)]
dernier = pygame.time.get_ticks()
lecture = False
while 1:
    for e in pygame.event.get():
        if e.type == QUIT:
            pygame.quit()
            sys.exit()
        if e.type == KEYUP and e.key == K_RETURN:
            lecture = True
    if lecture and pygame.time.get_ticks() - dernier > 250:
        dernier = pygame.time.get_ticks()
        for x in range(25):
            for y in range(20):
                cellules[x][y].compte = 0
                for i, j in ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)):
                    if 0 <= x + i < 25 and 0 <= y + j < 20 and cellules[x + i][y + j].vivante:
                        cellules[x][y].compte += 1
        for colonne in cellules:
            for c in colonne:
                c.vivante = c.compte == 3 or (c.vivante and c.compte == 2)
    for colonne in cellules:
        for c in colonne:
            pygame.draw.rect(fenetre, (255, 255, 255) if c.vivante else (0, 0, 0), c.rect)
    pygame.display.update()
