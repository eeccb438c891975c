def montrer(univers):
    for y in range(univers.hauteur):
        print("".join("■" if (x, y) in univers.vivantes else "□" for x in range(univers.largeur)))
