#!/usr/bin/env bash
# Builds the addons of @tensorflow/tfjs-node-gpu and @tensorflow/tfjs-node against conda-forge's CPU
# libtensorflow, where their own install step cannot download. Linux x64.
#
#   scripts/build-tfjs-node.sh [PACKAGE_DIR...]      default: both packages of this checkout
#
# Needs micromamba (unless LIBTENSORFLOW names a prefix that has the library), Node's headers, npm,
# python3, make and g++. An addon that is already built is left alone. One build serves every Node
# version, since it uses Node-API.
set -euo pipefail

die() { echo "build-tfjs-node: $*" >&2; exit 1; }

root=$(realpath "$(dirname "$0")/..")
prefix=$(realpath -m "${LIBTENSORFLOW:-${OODSEG_CACHE:-$HOME/.cache/oodseg}/libtensorflow}")
[ $# -gt 0 ] || set -- "$root"/packages/backend/node_modules/@tensorflow/tfjs-node{-gpu,}

install_library() {
  [ ! -e "$prefix/lib/libtensorflow.so" ] || return 0
  command -v micromamba >/dev/null || die "$prefix has no libtensorflow: install micromamba, or set LIBTENSORFLOW"
  [ ! -e "$prefix" ] || die "$prefix exists and has no libtensorflow: remove it, or set LIBTENSORFLOW"
  micromamba create -y -q -p "$prefix" -c conda-forge 'libtensorflow=2.15.0=cpu*'
}

# pnpm hard-links a package's files to its store, so this only adds files and never edits one.
build_addon() {
  [ -f "$1/binding/tfjs_binding.cc" ] || die "$1 is not a tfjs-node package: install dependencies first"
  cd "$(realpath "$1")"
  local napi addon node_dir gyp
  napi=$(node -p 'Math.max(...require("./package.json").binary.napi_versions)')
  addon=$PWD/lib/napi-v$napi/tfjs_binding.node
  if [ -f "$addon" ] && [ -e deps/lib/libtensorflow.so ]; then return 0; fi

  node_dir=$(node -p 'path.resolve(process.execPath, "../..")')
  gyp=$(dirname "$(realpath "$(command -v npm)")")/../node_modules/node-gyp/bin/node-gyp.js
  [ -f "$node_dir/include/node/node_api.h" ] || die "$node_dir has no Node headers: use a Node that ships them"
  [ -f "$gyp" ] || die "$gyp does not exist: use an npm that ships node-gyp"
  install_library

  # binding.gyp compiles against deps/include, and the addon loads the library from deps/lib.
  rm -rf deps
  mkdir deps
  ln -s "$prefix/include" "$prefix/lib" deps/
  node "$gyp" rebuild --loglevel=error --nodedir="$node_dir" -- -Dmodule_name=tfjs_binding \
    -Dmodule_path="$(dirname "$addon")" -Dnapi_build_version="$napi" >/dev/null
  TF_CPP_MIN_LOG_LEVEL=2 node -e 'console.log(`Built ${process.argv[1]} on libtensorflow ${require(process.argv[1]).TF_Version}`)' "$addon"
}

for package in "$@"; do (build_addon "$package"); done
