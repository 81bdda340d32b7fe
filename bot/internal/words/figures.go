package words

import (
	"math"
	"strconv"
	"time"

	"chasebot/chase/table"
)

// Percent rounds a chance, but never to 0% or 100% unless it is exactly that.
func (p *Printer) Percent(chance float64) string {
	const certain = 1e-9
	switch rounded := math.Round(100 * chance); {
	case rounded == 0 && chance > certain:
		return p.Say("under 1%%")
	case rounded == 100 && chance < 1-certain:
		return p.Say("over 99%%")
	default:
		return p.Say("%s%%", strconv.Itoa(int(rounded)))
	}
}

// Exact writes a chance that was worked out, not sampled, to two places at most.
func (p *Printer) Exact(chance float64) string {
	return p.Say("%s%%", strconv.FormatFloat(math.Round(10000*chance)/100, 'f', -1, 64))
}

// YesNo words a flag.
func (p *Printer) YesNo(yes bool) string {
	if yes {
		return p.Say(Yes)
	}
	return p.Say(No)
}

// The words for a flag.
const (
	Yes table.Message = "yes"
	No  table.Message = "no"
)

var days = [...]table.Message{
	"%d January", "%d February", "%d March", "%d April", "%d May", "%d June",
	"%d July", "%d August", "%d September", "%d October", "%d November", "%d December",
}

// Day writes a date without its year. In a message, Discord's own timestamps are better.
func (p *Printer) Day(t time.Time) string { return p.Say(days[t.Month()-1], t.Day()) }

// Date is Day with the year.
func (p *Printer) Date(t time.Time) string { return p.Say("%s %d", p.Day(t), t.Year()) }
