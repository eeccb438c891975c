from turtle import *

vivantes = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


def dessiner():
    clear()
    for x, y in vivantes:
        goto(12 * x, -12 * y)
        stamp()
    update()


def un_pas():
    global vivantes
    comptes = {}
    for x, y in vivantes:
        for a in (x - 1, x, x + 1):
            for b in (y - 1, y, y + 1):
                comptes[a, b] = comptes.get((a, b), 0) + 1
    vivantes = {c for c in comptes if comptes[c] == 3 or (comptes[c] == 2 and c in vivantes)}
    dessiner()


tracer(0)
penup()
shape("square")
onkey(un_pas, "space")
listen()
dessiner()
mainloop()
