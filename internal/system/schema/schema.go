// Package schema finds the tables as they are after all migrations, and the calls that read and write them.
package schema

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Read gives the tables, without their Service, and adds to effects what each call does to them.
func Read(*program.Program, map[facts.Expr][]facts.Effect) []*facts.Table { return nil }
