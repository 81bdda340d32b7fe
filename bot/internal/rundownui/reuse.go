package rundownui

import (
	"cmp"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

func reuseCommands() []ui.Command {
	return []ui.Command{
		{Name: "ladder save", Description: "GM: keep this chase, as it was set up, as one of your ladders", Handle: saveChase, Options: []ui.Option{newName.Needed()}},
		{Name: "ladder copy", Description: "Copy a built-in ladder, or one of yours from another server", Handle: ui.Costly(copyLadder), Options: []ui.Option{
			ui.Completed("from", "The ladder to copy", ui.Costly(func(r *ui.Request) ([]string, error) {
				others, err := ladders.Elsewhere(r)
				return append(others.Labels, builtinLabels(r.Printer)...), err
			})).Needed(),
			newName,
		}},
		{Name: "character copy", Description: "Copy one of your characters from another server", Handle: ui.Costly(copyCharacter), Options: []ui.Option{
			ui.Completed("from", "The character to copy", ui.Costly(func(r *ui.Request) ([]string, error) {
				others, err := characters.Elsewhere(r)
				return others.Labels, err
			})).Needed(),
		}},
	}
}

// saveChase is /ladder save, and the button that lets it replace a ladder.
func saveChase(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	if p.Chase.Over() {
		return ui.Reply{}, table.Refuse(table.NotOpen, "This chase is over, and its unreached rungs went with it. Undo the ending, and then save it.")
	}
	old, replacing, err := ladderByPrint(r, r.Button.Arg(0))
	name, nameErr := ladderName(r, cmp.Or(old.Name, r.Options["name"]), anyLadder)
	scene, sceneErr := p.scene()
	old, taken, getErr := ladders.Get(r, r.User(), name)
	if err = cmp.Or(err, nameErr, sceneErr, getErr); err != nil {
		return ui.Reply{}, err
	}
	if taken && !replacing {
		return ui.Private(discord.Message{
			Content: r.Say("You already have a ladder called %s. Replace it, or save again under another name.", markup.Bold(old.Name)),
			Rows:    discord.Buttons(p.Button(discord.Danger, "Replace it", p.UntilChaseEnds(replaceVerb, fingerprint(old.Name)))),
		}), nil
	}
	return saveLadder(r, name, ladder.Reading{Setup: scene.Setup, Ladder: scene.Ladder})
}

func copyLadder(r *ui.Request) (ui.Reply, error) {
	others, err := ladders.Elsewhere(r)
	if err != nil {
		return ui.Reply{}, err
	}
	var (
		name  string
		scene ladder.Scene
	)
	i, err := ui.Find(append(others.Labels, builtinLabels(r.Printer)...), r.Options["from"],
		"There is no ladder that is built in, or yours on another server, called %s. Choose one from the list that appears as you type.")
	switch {
	case err != nil:
	case i < len(others.Labels):
		name, scene, err = others.Get(r, i)
	default:
		scene = builtin(r.Printer, i-len(others.Labels))
		name, scene.Setup.Title = scene.Setup.Title, "" // a title that names a built-in ladder gives it away
	}
	if err == nil {
		name, err = ladderName(r, cmp.Or(r.Options["name"], name), noLadder)
	}
	if err != nil {
		return ui.Reply{}, err
	}
	return saveLadder(r, name, ladder.Reading{Setup: scene.Setup, Ladder: scene.Ladder})
}

func copyCharacter(r *ui.Request) (ui.Reply, error) {
	others, err := characters.Elsewhere(r)
	i, findErr := ui.Find(others.Labels, r.Options["from"], "You have no character called %s on another server. Choose one from the list that appears as you type.")
	if err = cmp.Or(err, findErr); err != nil {
		return ui.Reply{}, err
	}
	name, sheet, err := others.Get(r, i)
	_, taken, getErr := characters.Get(r, r.User(), name)
	if err = cmp.Or(err, getErr); err != nil {
		return ui.Reply{}, err
	}
	if taken {
		return ui.Reply{}, table.Refuse(table.BadInput, "You already have a character called %s on this server. To replace them, use /character delete first.", table.Quote(name))
	}
	return saveCharacter(r, name, sheet)
}

// scene returns the chase as it was set up, with its ladder and NPCs as they are now.
func (p *play) scene() (ladder.Scene, error) {
	setup := ladder.Setup{
		Title: p.Chase.Title, Premise: p.Premise, Players: cmp.Or(p.Chase.Players, ladder.BothSides), Deadline: p.Chase.Deadline.Seconds,
		NPCEdge: p.NPC.Edge, Autopilot: p.NPC.Autopilot, Narrate: p.Narrate,
	}
	setup.Lead, setup.Travel = p.Opening()
	if !p.NPC.Sheets {
		setup.NPCDice = p.NPC.Dice
	}
	for _, seat := range p.Seats() {
		if m := p.Chase.Member(seat); m.Extra && !m.Erased {
			setup.NPCs = append(setup.NPCs, p.npc(seat, m))
		}
	}
	if len(setup.NPCs) > ladder.MaxNPCs {
		return ladder.Scene{}, table.Count("A ladder holds %d NPCs and this chase has more. Take some out with /chase remove, and save again.", ladder.MaxNPCs).Refusal(table.OverLimit)
	}
	return ladder.Scene{Setup: setup, Ladder: p.Ladder}, p.Err()
}

func (p *play) npc(seat table.Seat, m chase.Member) ladder.NPC {
	npc := ladder.NPC{Name: m.Name}
	if p.characterOf(seat) != p.NPC.Seat {
		npc.Side, _ = p.SideOf(seat)
	}
	if m.Sheet != nil {
		npc.Sheet = new(p.Sheet(seat))
	}
	return npc
}
