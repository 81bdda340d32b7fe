package table

import (
	"errors"
	"fmt"
)

// A Code says what kind of thing a Refusal turned down.
type Code string

// The kinds of refusal.
const (
	BadInput   Code = "bad-input"   // the text or number cannot be used
	NotOpen    Code = "not-open"    // the rules do not allow that now
	NotAllowed Code = "not-allowed" // someone else may do that
	Outdated   Code = "outdated"    // the button answers an earlier prompt
	OverLimit  Code = "over-limit"  // there is no room for it
)

// A Refusal is an error for a person to read. It means that nothing changed.
// Its text is plain, without markup, and names the cause and the next step.
type Refusal struct {
	Code Code
	Text string
}

func (r *Refusal) Error() string { return r.Text }

// Refuse returns a Refusal whose text is formatted as by fmt.Sprintf.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Text: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of the Refusal in err, or "" if there is none.
func CodeOf(err error) Code {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Code
	}
	return ""
}
