package osrui

import (
	"cmp"

	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
	"chasebot/chase/table"
)

// A play is a chase with its state decoded, on which rules actions can be run.
type play struct {
	osr.State
	chase  *chase.Chase
	by     table.Seat // the player acting, or 0 for the GM
	events []osr.Event
}

func open(c *chase.Chase) (*play, error) {
	state, err := chase.StateOf[osr.State](c)
	return &play{State: state, chase: c}, err
}

// look opens the channel's chase for a request that changes nothing.
func look(r *ui.Request, need chase.Right) (*play, error) {
	c, err := r.Look(need)
	if err != nil {
		return nil, err
	}
	return open(c)
}

// change records what work does as one step, however many actions it runs.
func change(c *chase.Chase, work func(*play) error) error {
	p, err := open(c)
	if err != nil {
		return err
	}
	if err := work(p); err != nil {
		return err
	}
	return chase.Record(c, p.State, p.events)
}

func apply(c *chase.Chase, a osr.Action) error {
	return change(c, func(p *play) error { return p.do(a) })
}

// act is change on the channel's chase, as the GM or as a player, who is joined
// first if need be.
func act(r *ui.Request, need chase.Right, work func(*play) error) (ui.Reply, error) {
	reply, err := r.Act(need, func(c *chase.Chase) error {
		return change(c, func(p *play) error {
			if r.User() != c.GM {
				if err := p.actAs(r); err != nil {
					return err
				}
			}
			return work(p)
		})
	})
	return ui.Confirm(Ruleset{}, r, reply, err)
}

func (p *play) actAs(r *ui.Request) (err error) {
	if _, present := p.GroupOf(p.chase.SeatOf(r.User())); !present {
		err = p.join(chase.Member{Name: r.PlayerName(), User: r.User()}, "")
	}
	p.by = p.chase.SeatOf(r.User())
	return err
}

func (p *play) join(m chase.Member, side table.Side) error {
	seat := p.chase.Seat(m)
	current, _ := p.GroupOf(seat)
	if side = cmp.Or(side, current.Side, p.chase.Players); side == "" {
		return table.Refuse(table.BadInput, "This chase has players on both sides. Press Join to pick one, or give the side option.")
	}
	return p.do(osr.Join{Seat: seat, Side: side, NPC: m.Extra})
}

func (p *play) do(a osr.Action) error {
	state, events, err := p.Apply(a, osr.Env{Dice: table.NewRoller(), Name: p.name, By: p.by})
	p.State, p.events = state, append(p.events, events...)
	return err
}

func (p *play) name(seat table.Seat) string { return p.chase.Member(seat).Name }

// own returns the acting player's group.
func (p *play) own() osr.Group {
	g, _ := p.GroupOf(p.by)
	return g
}

// steerable lists the groups of some sides that whoever is acting may act for.
func (p *play) steerable(sides ...table.Side) []osr.Group {
	if p.by != 0 {
		return []osr.Group{p.own()}
	}
	var groups []osr.Group
	for _, side := range sides {
		groups = append(groups, p.Active(side)...)
	}
	return groups
}
