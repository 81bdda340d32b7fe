package osrui

import (
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
	"chasebot/chase/table"
)

// maneuverForm's argument is the group.
var maneuverForm = &ui.FormKind{Verb: "osr-maneuver-form", Title: "A maneuver", Inputs: []ui.Input{
	{Name: "how", Label: "How do you hinder your pursuers?", Placeholder: "Tip the brazier across the stairs (up to 120 characters)", Long: true},
}}

func pressManeuver(r *ui.Request) (ui.Reply, error) {
	return act(r, chase.Anyone, func(p *play) error {
		var offers []offer
		for _, g := range p.steerable(table.Prey) {
			offers = append(offers, offer{key: key("group", int(g.ID)), label: g.Name, take: func() error {
				// A trial first, so that nobody fills in the form for nothing.
				if err := p.do(osr.Try{Group: g.ID, How: "a trial"}); err != nil {
					return err
				}
				return &ui.Question{Reply: maneuverForm.Open(p.Printer, p.UntilNextPrompt("", ui.Number(g.ID)), nil)}
			}})
		}
		if len(offers) == 1 && len(r.Chosen) == 0 {
			return offers[0].take()
		}
		return p.choose(r, "Which group tries something?", offers)
	})
}

func submitManeuver(r *ui.Request) (ui.Reply, error) {
	return act(r, chase.Anyone, func(p *play) error {
		return p.do(osr.Try{Group: osr.GroupID(r.Button.Int(0)), How: r.Options["how"]})
	})
}

var diceForm = &ui.FormKind{Verb: "osr-dice-form", Title: "Real dice (I roll any left empty)", Inputs: []ui.Input{
	{Name: "fugitives", Label: "Fugitives, in board order", Optional: true},
	{Name: "pursuers", Label: "Pursuers, in board order", Optional: true},
}}

func openDice(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	reply := diceForm.Open(p.Printer, p.UntilNextPrompt(""), nil)
	for i, side := range table.Sides() {
		reply.Form.Inputs[i].Placeholder = p.Say("Such as %s", p.Example(side))
	}
	return reply, p.Blocked()
}

func submitDice(r *ui.Request) (ui.Reply, error) {
	return ui.Act(r, chase.GMOnly, func(p *play) error { return p.Resolve(r.Values()) })
}
