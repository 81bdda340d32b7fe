package picture

import (
	"fmt"
	"strings"

	"github.com/fogleman/gg"

	"chasebot/bot/internal/markup"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

const (
	storyLeft     = left + 56 // clear of the widest tick
	remarkLeft    = storyLeft + 2*iconRadius + 8
	obstacleLines = 3 // enough for the longest, unless it is all capitals
	remarkLines   = 2
)

// story lists what each round was, and is the key to the plot's icons.
func (s *sheet) story(stages []stage) {
	for _, st := range stages[1:] {
		s.y += 7
		s.add(box(left, s.y, right-left, 2, slate))
		s.y += 9
		s.write(st.tick(), strong, mist, gg.Point{X: (left + storyLeft - 8) / 2, Y: s.nextLine(body)}, centred)
		if obstacle := s.legible(st.obstacle); obstacle != "" {
			s.paragraph(obstacle, body, chalk, storyLeft, obstacleLines)
		} else if caption := st.caption(); caption != "" {
			s.paragraph(caption, body, mist, storyLeft, 1)
		}
		s.remark(ring, st.edits())
		s.remark(star, gambits(st.paidOff, "paid off", s.legible))
		s.remark(cross, gambits(st.failed, "failed", s.legible))
	}
}

// remark adds text after an icon, unless the text is empty.
func (s *sheet) remark(mark icon, text string) {
	if text != "" {
		s.add(mark(gg.Point{X: storyLeft + iconRadius, Y: s.nextLine(body)}))
		s.paragraph(text, body, mist, remarkLeft, remarkLines)
	}
}

// caption stands in for a rung that is blank, repeated or cannot be drawn.
func (st stage) caption() string {
	switch gain := st.lead.To - st.lead.From; {
	case st.overtime:
		return "Overtime: LEAD drops by 1 as it starts"
	case st.kind != played:
		return ""
	case gain > 0:
		return fmt.Sprint("The prey pull ahead by ", gain)
	case gain < 0:
		return fmt.Sprint("The pursuers close in by ", -gain)
	default:
		return "Neither side gains"
	}
}

// edits tells where the GM's hand edits left the tracks, or is "" if there were
// none. What the GM typed is unknown, as overtime's drop may have followed it.
func (st stage) edits() string {
	var set []string
	if st.leadEdited {
		set = append(set, fmt.Sprint("LEAD ", st.lead.From))
	}
	if st.collateralEdited {
		set = append(set, "Collateral "+st.collateral.From.String())
	}
	if set == nil {
		return ""
	}
	return "After a GM's edit, " + markup.And(set)
}

// gambits says whose Gambits met a fate, or is "" if nobody's did. Those whose
// names show as "" are counted and not named.
func gambits(names []string, fate string, show func(string) string) string {
	if len(names) == 0 {
		return ""
	}
	var shown []string
	for _, name := range names {
		if name = show(name); name != "" {
			shown = append(shown, name)
		}
	}
	what := "Gambit " + fate
	if len(names) > 1 {
		what = fmt.Sprintf("%d Gambits %s", len(names), fate)
	}
	switch unnamed := len(names) - len(shown); {
	case shown == nil:
		return what
	case unnamed > 0:
		shown = append(shown, markup.Count(unnamed, "other", "others"))
	}
	return what + ": " + markup.And(shown)
}

// describeStory is the story in words, for a screen reader. What happened comes
// before the rungs' names, which are long and the first to be cut.
func describeStory(stages []stage) string {
	var events, rungs []string
	for _, st := range stages[1:] {
		for _, event := range []string{st.edits(), gambits(st.paidOff, "paid off", table.Line), gambits(st.failed, "failed", table.Line)} {
			if event != "" {
				events = append(events, st.spoken()+": "+event+".")
			}
		}
		if st.obstacle != "" {
			rungs = append(rungs, fmt.Sprintf("Rung %d: %s.", st.round, strings.TrimRight(st.obstacle, ".")))
		}
	}
	return strings.Join(append(events, rungs...), " ")
}

// spoken is the tick in words.
func (st stage) spoken() string {
	switch {
	case st.kind != played:
		return st.tick()
	case st.overtime:
		return fmt.Sprint("Overtime ", st.round-rundown.Rungs)
	default:
		return fmt.Sprint("Round ", st.round)
	}
}
