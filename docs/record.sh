#!/usr/bin/env bash
# Makes the manual's pictures from the built programs, in a real xterm with a real pointer.
# Needs xvfb, xterm, xdotool, ffmpeg, gifsicle and the DejaVu fonts.
set -euo pipefail
[[ ${RECORDING-} ]] || RECORDING=1 exec xvfb-run -a -s "-screen 0 1800x1100x24" "$0"
docs=$(cd "$(dirname "$0")" && pwd)
root=$docs/..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
export XDG_STATE_HOME=$scratch LANG=C.UTF-8

advised() { # game, options, count: saves the game after that many advised moves
    coproc "$root/ed-$1" -s $2
    for _ in $(seq "$3"); do
        echo i >&"${COPROC[1]}"
        read -r move _ <&"${COPROC[0]}"
        echo "$move" >&"${COPROC[1]}"
    done
    printf 'w game.json\nq\n' >&"${COPROC[1]}"
    wait
}

open() { # game, size, font size
    xterm -fa "DejaVu Sans Mono" -fs "$3" -b 0 -bw 0 -geometry "$2+0+0" -tn xterm-256color \
        -e "$root/$1" game.json &
    sleep 2
    eval "$(xdotool search --class xterm getwindowgeometry --shell)"
    grab=(ffmpeg -v error -y -f x11grab -video_size "${WIDTH}x$HEIGHT")
    xdotool mousemove $((WIDTH / 2)) $((HEIGHT * 5 / 6)) key Escape
    sleep 0.5
}

close() { xdotool key q && wait && rm game.json; }
still() { "${grab[@]}" -draw_mouse 0 -i "$DISPLAY" -frames:v 1 "$docs/$1.png"; }
point() { xdotool mousemove $(($1 * WIDTH / 80)) $(((2 * $2 + 1) * HEIGHT / 48)); }

advised sol "--deal 24 --draw 3" 41
open sol 80x24 11
xdotool key i && sleep 1 && still sol
close

advised spider "--deal 7 --suits 2" 52
open spider 160x50 8
still large
close

moves=$(grep -P '^spider\t202\t' "$root/tests/data/lost-games.tsv" | cut -f5)
printf '%s\nw game.json\n' "$moves" | "$root/ed-spider" -s --deal 202 --suits 2
open spider 120x40 9
xdotool key v && sleep 8 && still review
xdotool key Escape && sleep 0.5
close

moves=$(grep -P '^queens\t' "$root/tests/data/positions.tsv" | cut -f4)
printf '%s\nw game.json\n' "$moves" | "$root/ed-sol" -s --deal 9012
open sol 80x24 11
xdotool key v && sleep 4 && xdotool key 4 && sleep 1 && still slip
xdotool key Escape && sleep 0.5
close

"$root/ed-sol" -s --deal 1 <<<'w game.json'
open sol 80x24 11
xdotool type ':practice 1052' && xdotool key Return && sleep 4 && still practice
xdotool key Escape && sleep 0.5
close

# The recording drags a run of mixed suits, and then follows the hints.
moves=$(sed -n 2p "$root/tests/data/spider-midgame.tsv" | cut -f3)
printf '%s\nw game.json\n' "$moves" | "$root/ed-spider" -s --deal 77 --suits 4
open spider 80x24 11
"${grab[@]}" -framerate 50 -t 13 -i "$DISPLAY" -c:v libx264rgb -qp 0 -preset ultrafast play.mkv &
film=$!
point 69 8 && sleep 1 && xdotool mousedown 1
for step in $(seq 20); do point $((69 - 2 * step)) $((8 + step / 4)) && sleep 0.04; done
sleep 0.5 && xdotool mouseup 1 && sleep 1.2 && point 40 19
for _ in $(seq 4); do xdotool key i && sleep 1.4 && xdotool key F && sleep 0.9; done
wait $film
close
ffmpeg -v error -i play.mkv -vf "split[a][b];[a]palettegen=64[p];[b][p]paletteuse=none" play.gif
gifsicle -O3 play.gif -o "$docs/play.gif"
