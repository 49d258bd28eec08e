package jvm

import "omm/internal/lang"

// Languages lists those that the package reads.
var Languages []*lang.Language
