//go:build !linux && !darwin

package store

import "errors"

const canSwap = false

func swapFolders(_, _ string) error { return errors.ErrUnsupported }
