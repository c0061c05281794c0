#!/usr/bin/env bash
# Install from a built wheel, then from a git URL (so: the last commit), and run both scripts outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
python=${1:-python3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$python" -m build --outdir "$work/dist" "$checkout" >"$work/build.log" 2>&1 || { cat "$work/build.log"; exit 1; }
"$python" -m venv "$work/venv"
cd "$work"
unset DISCORD_TOKEN PYTHONPATH
export TRUEAVG_MLB_URL=off

for source in "$work"/dist/*.whl "git+file://$checkout"; do
  venv/bin/pip install --quiet -c "$checkout/requirements.txt" "$source"
  venv/bin/trueavg 10 20 --plot picture.png | grep -F '.273 hitter'
  test -s picture.png
  venv/bin/trueavg player "Ted Williams" --season 1941 | grep -F 185-for-456
  # A token with a space is refused before any connection, which shows that this folder's .env was read.
  printf 'DISCORD_TOKEN="not a token"\r\n' >.env
  if venv/bin/trueavg-bot 2>bot.log; then exit 1; fi
  grep -F 'DISCORD_TOKEN has a space' bot.log
  rm picture.png .env
  venv/bin/pip uninstall --quiet --yes trueavg
done
echo "Both scripts work from a wheel and from a git URL."
