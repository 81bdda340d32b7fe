package rundownui

import (
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A play is a RUNDOWN chase, secrets included. It is the rules' Roster.
type play struct {
	*ui.Play[rundown.State, rundown.Event]
	*rundown.State
	sheets map[table.Seat]rundown.Sheet
}

func open(t ui.Teller) (ui.Game, error) {
	p, state, err := ui.Open[rundown.State, rundown.Event](t)
	return &play{Play: p, State: state, sheets: map[table.Seat]rundown.Sheet{}}, err
}

func (p *play) env() rundown.Env {
	return rundown.Env{Dice: table.NewRoller(), Roster: p, Guise: func(seat table.Seat) int { return p.Chase.Member(seat).Guise() }}
}

func (p *play) do(a rundown.Action) error { return p.step(p.Apply(a, p.env())) }

// step is Step, and hands the GM their notes on a rung that it reaches.
func (p *play) step(state rundown.State, events []rundown.Event, err error) error {
	if err := p.Step(state, events, err); err != nil {
		return err
	}
	reached := slices.ContainsFunc(events, func(e rundown.Event) bool { return e.Kind == rundown.RoundBegan })
	if notes := p.notesEmbeds(); reached && notes != nil {
		p.TellGM(discord.Message{Content: p.Say("Only you see this."), Embeds: notes})
	}
	return nil
}

// Sheet is the zero Sheet for a seat with no character, as the rules expect.
func (p *play) Sheet(seat table.Seat) rundown.Sheet {
	sheet, known := p.sheets[seat]
	if m := p.Chase.Member(seat); !known && m.Sheet != nil {
		var err error
		sheet, err = characters.Decode(m.Name, m.Sheet)
		p.sheets[seat] = sheet
		p.Fail(err)
	}
	return sheet
}

func (p *play) Seats() (seats []table.Seat) {
	for _, c := range p.Cast {
		if !c.Left {
			seats = append(seats, c.Seat)
		}
		if c.Seat == p.NPC.Seat {
			seats = append(seats, p.Allies...)
		}
	}
	return seats
}

func (p *play) Leave(seat table.Seat) error { return p.do(rundown.Leave{Seat: seat}) }
func (p *play) Resolve(*ui.Values) error    { return p.do(rundown.Resolve{}) }
func (p *play) End(cancel bool) error       { return p.do(rundown.End{Cancel: cancel}) }

// Hurry has the GM's prey run.
func (p *play) Hurry() error {
	late := slices.DeleteFunc(p.Status().Waiting, func(seat table.Seat) bool {
		side, _ := p.SideOf(seat)
		return side != table.Prey || !p.Chase.Member(seat).Extra
	})
	if len(late) == 0 {
		return nil
	}
	return p.do(rundown.Hurry{Seats: late})
}

// runsNPC reports whether a person's presses act for the NPC side. A co-GM who has a
// character in the chase plays it.
func (p *play) runsNPC(user chase.User) bool {
	_, playing := p.SideOf(p.Chase.SeatOf(user))
	return (user == p.Chase.GM || p.Chase.IsGM(user) && !playing) && p.NPC.Seat != 0 && !p.NPC.Autopilot
}

// actor returns whom a press on Push or Spend is for: the seat it names, if
// that is the GM's doing, or else the presser's own.
func (p *play) actor(r *ui.Request, named table.Seat) (table.Seat, error) {
	own, isGM := p.ownSeat(r), p.Chase.IsGM(r.User())
	switch _, present := p.SideOf(own); {
	case named != 0 && !isGM:
		return 0, table.Refuse(table.NotAllowed, "Only the GM can act for another character. Ask them, or leave that option out to act for yourself.")
	case named != 0:
		return p.characterOf(named), nil
	case present && !p.runsNPC(r.User()):
		return own, nil
	case isGM && p.NPC.Seat != 0:
		return p.NPC.Seat, nil
	default:
		return 0, table.Refuse(table.NotOpen, "You are not in this chase yet. Press a role to join.")
	}
}

// actFor is ui.Act for a control that may name a seat. From the desk, the reply is
// the desk again and a word to the table.
func actFor(r *ui.Request, need chase.Right, named table.Seat, work func(*play) error) (ui.Reply, error) {
	var after *play
	reply, err := ui.Act(r, need, func(p *play) error { after = p; return work(p) })
	if err != nil || named == 0 || !r.InPanel {
		return r.Confirm(reply, err)
	}
	reply.Announce = true
	return reply.With(after.characterDesk(named)), nil
}

func done(r *ui.Request) (ui.Reply, error) {
	named := r.Button.Seat(0)
	return actFor(r, chase.Anyone, named, func(p *play) error {
		seat, err := p.actor(r, named)
		if err != nil {
			return err
		}
		return p.do(rundown.Done{Seat: seat})
	})
}
