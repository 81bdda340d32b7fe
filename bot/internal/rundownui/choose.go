package rundownui

import (
	"math/rand/v2"
	"slices"

	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
	"chasebot/internal/words"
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
