package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"omm/internal/plain"
	"omm/internal/secret"
)

func init() { suites["secrets"] = secrets }

// secrets lists the lines to label for both kinds of error: each that redaction changed, as it was, and each that
// it kept although a loose pattern suspects it. Equal lines of one repository count once. The list shows secrets.
func secrets(b *bench) error {
	suspect := regexp.MustCompile(`(?i)(passw|pwd|secret|token|credential|[_.]pass\b|(api|access|private).?key)\w*["']?\]?\s*([:=]+>?|,)\s*` +
		`(["'][^"' ]{3,}["']|[^\s(\[{$<,;.]{3,}\s*$)|://[^/ ]+:[^ ]+@|identified by '|(login|connect|auth|credentials?|password)\w*\([^)]*, *["']|(Bearer|Basic) \w*\d|sql.* -p\S`)
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	for _, dir := range dirs {
		files, err := b.command(dir, "git", "ls-files", "-z").Output()
		if err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
		fmt.Printf("\n### %s\n\n", filepath.Base(dir))
		seen, lines, changed, kept := map[string]bool{}, 0, 0, 0
		for file := range strings.SplitSeq(string(files), "\x00") {
			data, err := os.ReadFile(filepath.Join(dir, file))
			const maxFile = 2 << 20 // the index's limit
			if err != nil || len(data) > maxFile || secret.IsFile(file) || strings.Contains(string(data), "\x00") {
				continue
			}
			redacted := strings.Split(secret.Redact(string(data)), "\n")
			for i, line := range strings.Split(string(data), "\n") {
				lines++
				verdict, at := "changed", strings.Index(redacted[i], secret.Mark)
				if line == redacted[i] {
					match := suspect.FindStringIndex(line)
					if match == nil {
						continue
					}
					verdict, at = "kept", match[0]
				}
				if seen[strings.TrimSpace(line)] {
					continue
				}
				seen[strings.TrimSpace(line)] = true
				if verdict == "kept" {
					kept++
				} else {
					changed++
				}
				const before, width = 40, 100 // enough of a line to judge it
				fmt.Printf("    %s %s:%d: %s\n", verdict, file, i+1, plain.Shorten(plain.Line(line[max(0, at-before):]), width))
			}
		}
		fmt.Printf("\n%d lines; %d changed, %d kept and suspect\n", lines, changed, kept)
	}
	return nil
}
