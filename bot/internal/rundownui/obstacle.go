package rundownui

import (
	"cmp"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

func obstacleCommands() []ui.Command {
	return []ui.Command{
		{Name: "obstacle set", Description: "GM: privately write one rung of this chase", Handle: setObstacle, Options: []ui.Option{
			ui.Opt(discord.IntOption, "rung", "Which rung; round 1 uses rung 1").Between(1, rundown.Rungs).Needed(),
			ui.Opt(discord.TextOption, "obstacle", "What is in the way").Needed(),
			ui.Opt(discord.TextOption, "toll", "A skill to pass first, such as Mobility, or Force, pursuers only"),
			ui.Opt(discord.TextOption, "tilt", "Who gets an advantage die: a side, a role, or both"),
			ui.Opt(discord.BoolOption, "crowded", "Each failed Toll here makes 1 Collateral"),
		}},
		{Name: "obstacle list", Description: "GM: privately see this chase's whole ladder", Handle: listObstacles},
		{Name: "obstacle edit", Description: "GM: write all six rungs of this chase in one form", Handle: editObstacles},
	}
}

const written = "Written. The table is told only that the ladder changed."

func setObstacle(r *ui.Request) (ui.Reply, error) {
	v := r.Values()
	number, crowded := ui.Or(v.Int("rung")), ui.Or(v.Bool("crowded"))
	rung, err := ladder.ParseRung(r.Options["obstacle"], r.Options["toll"], r.Options["tilt"])
	if err = cmp.Or(v.Err, err); err != nil {
		return ui.Reply{}, err
	}
	if number < 1 || number > rundown.Rungs {
		return ui.Reply{}, table.Refuse(table.BadInput, "A ladder has rungs 1 to %d. Choose one of those.", rundown.Rungs)
	}
	rung.Crowded = rung.Crowded || crowded
	content := written
	reply, err := act(r, chase.GMOnly, func(p *play) error {
		rewritten := p.Ladder
		if old := rewritten[number-1]; !old.Blank() {
			content += "\nIt replaces: " + markup.Escape(strings.Join(append([]string{ladder.Title(old, "(blank)")}, ladder.Terms(old)...), dot))
		}
		rewritten[number-1] = rung
		return p.do(rundown.Rewrite{Ladder: rewritten})
	})
	return reply.With(discord.Message{
		Content: content,
		Embeds:  []discord.Embed{{Color: ui.PanelColor, Fields: []discord.Field{rungField(number, rung, ladder.Explain(rung))}}},
	}), err
}

func listObstacles(r *ui.Request) (ui.Reply, error) {
	p, err := look(r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	return ladderReply("Only you see this.", "The ladder", ladder.Reading{Ladder: p.Ladder}), nil
}

// rungsInput is the box that holds a whole ladder.
var rungsInput = discord.Input{
	Name: "rungs", Label: "One rung a line: obstacle | Toll | Tilt", Long: true,
	Placeholder: "Noodle stalls [C] | Mobility | prey\nLocked door | Force, pursuers only |\nGantries | | Cutters",
}

func readRungs(r *ui.Request) (ladder.Reading, error) {
	return ladder.Parse([]byte(r.Options[rungsInput.Name]))
}

// rungsForm's arguments are the fingerprints of the rungs that it opened with.
var rungsForm = ui.FormKind{Verb: "rungs-form", Title: "This chase's ladder", Inputs: []discord.Input{rungsInput}}

func editObstacles(r *ui.Request) (ui.Reply, error) {
	p, err := look(r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	if p.FirstOpenRung() > rundown.Rungs {
		return ui.Reply{}, table.Refuse(table.NotOpen, "No rung of this chase can change any more. Prepare the next chase's with /ladder new.")
	}
	return p.editRungs(), nil
}

func (p *play) editRungs() ui.Reply {
	var prints []string
	for _, rung := range p.Ladder {
		prints = append(prints, rungPrint(rung))
	}
	return rungsForm.Open(ui.For(p.chase, "", prints...), map[string]string{rungsInput.Name: formText(p.Ladder)})
}

func rungPrint(rung rundown.Rung) string {
	return ui.Fingerprint(ladder.Format(rundown.Ladder{rung}))
}

// formText leaves the box of a blank ladder empty, so that its example shows.
func formText(l rundown.Ladder) string {
	if l == (rundown.Ladder{}) {
		return ""
	}
	return strings.TrimSpace(ladder.Format(l))
}

func submitRungs(r *ui.Request) (ui.Reply, error) {
	reading, err := readRungs(r)
	if err != nil {
		return ui.Reply{}, err
	}
	reply, err := act(r, chase.GMOnly, func(p *play) error {
		for i, rung := range reading.Ladder {
			if rungPrint(rung) == r.Button.Arg(i) { // untouched in the form, so any newer edit stands
				reading.Ladder[i] = p.Ladder[i]
			}
		}
		return p.do(rundown.Rewrite{Ladder: reading.Ladder})
	})
	reply.Message = ladderReply(written, "The ladder", reading).Message
	return reply, err
}

func ladderReply(content, title string, reading ladder.Reading) ui.Reply {
	return ui.Private(discord.Message{Content: content, Embeds: []discord.Embed{ladderEmbed(title, reading)}})
}

// ladderEmbed shows how each rung was read. It is for the ladder's owner alone.
func ladderEmbed(title string, reading ladder.Reading) discord.Embed {
	embed := discord.Embed{Title: markup.Escape(title), Color: ui.PanelColor, Description: escapeLines(reading.Remarks())}
	for i, rung := range reading.Ladder {
		embed.Fields = append(embed.Fields, rungField(i+1, rung, ladder.Explain(rung)))
	}
	return embed
}

func rungField(number int, rung rundown.Rung, terms []string) discord.Field {
	return discord.Field{Name: rungTitle(number, rung), Value: cmp.Or(escapeLines(terms), "No Toll or Tilt")}
}

func rungTitle(number int, rung rundown.Rung) string {
	rung.Obstacle = markup.Escape(rung.Obstacle)
	return "Rung " + ui.Number(number) + ": " + ladder.Title(rung, "(blank)")
}

func escapeLines(lines []string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = markup.Escape(line)
	}
	return strings.Join(escaped, "\n")
}
