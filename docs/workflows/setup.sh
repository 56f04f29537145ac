#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -euo pipefail
JUIZ_URL=FILL-IN-THE-GIT-URL-OF-JUIZ

apt-get update
apt-get install -y curl git libseccomp2 python3
# Ubuntu's own Node is too old.
curl -fsSL https://nodejs.org/dist/v22.12.0/node-v22.12.0-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components 1
git clone --depth 1 "$JUIZ_URL" /opt/juiz
cd /opt/juiz
npm ci
npm link
