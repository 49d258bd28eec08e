package check

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestEachSARIFRuleHasWhatCodeScanningRequires(t *testing.T) {
	type text struct{ Text string }
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct {
					Rules []struct {
						ID                                      string
						ShortDescription, FullDescription, Help text
					}
				}
			}
		}
	}
	data, _ := json.Marshal(SARIF(nil, "", "1"))
	if err := json.Unmarshal(data, &log); err != nil || len(log.Runs[0].Tool.Driver.Rules) != len(kinds) {
		t.Fatalf("%v in %s", err, data)
	}
	for _, r := range log.Runs[0].Tool.Driver.Rules {
		for _, field := range []text{r.ShortDescription, r.FullDescription, r.Help} {
			if strings.TrimSpace(field.Text) == "" || len(field.Text) > 1024 {
				t.Errorf("%s: %q", r.ID, field.Text)
			}
		}
	}
}
