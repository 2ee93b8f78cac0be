"""Draws made-up receipts, and writes the cases that go with them. The same count always gives the same receipts.

usage: python draw-receipts.py FOLDER COUNT [PDF_COUNT]    the last PDF_COUNT are saved as PDFs
"""

import csv
import json
import random
import sys
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SHOPS = ["Corner Bakery", "Green Grocer", "Harbor Cafe", "Maple Market", "Sunny Deli", "Village Pantry"]
GOODS = ["Bread", "Cheese", "Coffee", "Apples", "Butter", "Honey", "Olives", "Soup", "Tea"]
SIZE, MARGIN = 512, 48


def money(cents):
    return f"{cents / 100:.2f}"


def draw(shop, date, rows):
    picture = Image.new("L", (SIZE, SIZE), "white")
    pen = ImageDraw.Draw(picture)
    pen.text((SIZE / 2, 60), shop, font=ImageFont.load_default(46), anchor="mm")
    font = ImageFont.load_default(32)
    pen.text((SIZE / 2, 115), date, font=font, anchor="mm")
    for index, (label, cents) in enumerate(rows):
        y = 190 + 56 * index
        if label == "Subtotal":
            pen.line((MARGIN, y - 28, SIZE - MARGIN, y - 28), width=2)
        pen.text((MARGIN, y), label, font=font, anchor="lm")
        pen.text((SIZE - MARGIN, y), money(cents), font=font, anchor="rm")
    return picture


def main(folder, count, pdf_count=0):
    (folder / "evals/receipts").mkdir(parents=True, exist_ok=True)
    chance = random.Random(1)
    with open(folder / "evals/receipts.csv", "w", newline="") as file:
        cases = csv.writer(file, lineterminator="\n")
        cases.writerow(["id", "attachments", "expected"])
        for index in range(count):
            shop, date = SHOPS[index % len(SHOPS)], f"2026-03-{index % 28 + 1:02}"
            items = [(good, chance.randint(150, 1900)) for good in chance.sample(GOODS, 2)]
            subtotal = sum(cents for _, cents in items)
            tax = round(subtotal * 0.08)
            picture = draw(shop, date, [*items, ("Subtotal", subtotal), ("Tax", tax), ("TOTAL", subtotal + tax)])
            name = f"receipt-{index + 1:02}"
            path = f"evals/receipts/{name}.{'pdf' if index >= count - pdf_count else 'png'}"
            picture.save(folder / path, optimize=True, creationDate=time.gmtime(0), modDate=time.gmtime(0))
            cases.writerow([name, path, json.dumps({"shop": shop, "date": date, "total": (subtotal + tax) / 100})])


main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
