package rundownui

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"chasebot/bot/internal/ui"
	"chasebot/bot/internal/words"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

const blankLadder = "blank"

// chooseScene finds the ladder named, among the GM's own first, or deals one for
// the terrain. The GM's own does not lend its name to the chase, since that might
// give something away.
func chooseScene(r *ui.Request, name string, terrain rundown.Terrain) (ladder.Scene, error) {
	if name == "" {
		return translated(r.Printer, ladder.Deal(terrain, rand.Perm)), nil
	}
	own, err := ladders.Own(r).List()
	if err != nil {
		return ladder.Scene{}, err
	}
	switch i, err := ui.Find(ladderLabels(r.Printer, own), name, "There is no ladder that is yours or built in called %s. Choose one from the list that appears as you type."); {
	case err != nil:
		return ladder.Scene{}, err
	case i < len(own):
		return ladders.Decode(own[i].Name, own[i].Value)
	case i == len(own):
		return ladder.Scene{}, nil
	default:
		return builtin(r.Printer, i-len(own)-1), nil
	}
}

func builtin(p *words.Printer, i int) ladder.Scene {
	return translated(p, ladder.Builtins()[i].Scene())
}

func translated(p *words.Printer, scene ladder.Scene) ladder.Scene {
	for _, text := range scene.Texts() {
		*text = p.Say(table.Message(*text))
	}
	return scene
}

// ladderLabels lists the GM's own ladders, then the blank one, then the built-in ones.
func ladderLabels(p *words.Printer, own []ui.Saved) []string {
	return slices.Concat(ui.Names(own), []string{blankLadder}, builtinLabels(p))
}

func builtinLabels(p *words.Printer) (labels []string) {
	for _, b := range ladder.Builtins() {
		labels = append(labels, p.Say(table.Message(b.Name))+" ("+p.Say(terrainValues[b.Terrain])+")")
	}
	return labels
}

func completeLadders(r *ui.Request) ([]string, error) {
	own, err := ladders.Own(r).List()
	return ladderLabels(r.Printer, own), err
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
