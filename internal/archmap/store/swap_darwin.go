package store

import "golang.org/x/sys/unix"

const canSwap = true

func swapFolders(a, b string) error {
	return unix.RenamexNp(a, b, unix.RENAME_SWAP)
}
