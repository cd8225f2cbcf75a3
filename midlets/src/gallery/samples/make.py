"""Makes the gallery's pictures and sounds. Run it in this folder."""

import struct
import subprocess

from PIL import Image, ImageDraw

TUNE = [72, 76, 79, 84]


def landscape(sky):
    picture = Image.new("RGBA", (24, 18), sky)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((16, 1, 21, 6), fill="#d9480f")
    draw.polygon([(0, 17), (8, 4), (16, 17)], fill="#1c4fa8")
    draw.polygon([(10, 17), (17, 10), (23, 17)], fill="#1f7a45")
    return picture


def midi():
    events = bytes([0, 0xC0, 11])  # A vibraphone.
    for pitch in TUNE:
        events += bytes([0, 0x90, pitch, 100, 96, 0x80, pitch, 0])
    events += bytes([0, 0xFF, 0x2F, 0])
    header = b"MThd" + struct.pack(">IHHH", 6, 0, 1, 96)
    return header + b"MTrk" + struct.pack(">I", len(events)) + events


def run(command):
    subprocess.run(command.split(), check=True)


landscape((0, 0, 0, 0)).save("hills.png", optimize=True)
landscape("#cfe6ff").convert("RGB").save("hills.jpg", quality=90, subsampling=0, optimize=True)
landscape("#ffe9b8").convert("RGB").quantize(4).save("hills.gif")

with open("tune.mid", "wb") as file:
    file.write(midi())
run("sox -R -n -r 8000 -b 8 pcm.wav synth 1 sine 300:900 fade 0.02 1 0.3 gain -6")
run("sox -R -n -r 8000 -e ima-adpcm adpcm.wav synth 1 sine 900:300 fade 0.02 1 0.3 gain -6")
run("lame --quiet -b 16 --resample 16 pcm.wav sweep.mp3")
