#!/usr/bin/env bash
# Each folder of the library includes only itself and the layers below it, as docs/architecture.md draws them.
set -euo pipefail
cd "$(dirname "$0")/../.."

grep -rE '^ *# *include' --include='*.h' --include='*.cpp' --include='*.cu' libnd4j-ops include/nd4j | awk '
  BEGIN {
    count = split("array helpers registry ops compat graph capi", order)
    for (i = 1; i <= count; ++i) layer[order[i]] = i
    layer["cli"] = layer["generator"] = layer["java"] = count + 1
    layer["export.h"] = 0
    layer["nd4j.h"] = layer["op.h"] = layer["registry"]
    layer["c_api.h"] = layer["c_ops.h"] = layer["c_plan.h"] = layer["capi"]
  }
  function folderOf(path) {
    sub(/^(libnd4j-ops|include\/nd4j|nd4j)\//, "", path)
    sub(/\/.*/, "", path)
    return path
  }
  function refuse(why) {
    print $0 ": " why
    ++faults
  }
  {
    split($0, parts, /[:"<>]/)
    from = folderOf(parts[1])
    to = folderOf(parts[3])
    if (!(from in layer)) refuse(from " has no layer")
    else if (to == "..") refuse("a relative path hides the folder")
    else if (!(to in layer) || to == from) next
    else if (from == "java" && to !~ /^c_/) refuse("JNI uses the C API alone")
    else if (layer[to] > layer[from] || layer[to] > count) refuse(from " may not use " to)
  }
  END { exit faults > 0 }'
