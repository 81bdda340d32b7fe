package ladder

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"chasebot/chase/rundown"
	"chasebot/chase/rundown/character"
	"chasebot/chase/table"
	"chasebot/internal/timespan"
)

// readSetup reads the fields above the rungs.
func readSetup(rows []row) (Setup, error) {
	var d setupDraft
	if err := readFields(rows, d.set); err != nil {
		return Setup{}, err
	}
	if err := d.checkNames(rows); err != nil {
		return Setup{}, err
	}
	for _, side := range table.Sides() {
		travel := d.Travel.Of(side)
		travel.Terrain = cmp.Or(travel.Terrain, d.both.Terrain)
		travel.Maneuverability = cmp.Or(travel.Maneuverability, d.both.Maneuverability)
	}
	return d.Setup, nil
}

// readFields gives each row's field to set, and names the line of any fault.
func readFields(rows []row, set func(field) error) error {
	lines := map[key]int{}
	for _, r := range rows {
		k := r.field.key
		if lines[k] != 0 && k != npcKey {
			return lineFault(r.line, "%s is already given on line %d. Keep one of them.", table.Quote(string(k)), lines[k])
		}
		if found := r.hiddenInField(); found != "" {
			return hiddenFault(r.line, found)
		}
		if k.isRule() && r.typed != "" && (r.separator == '|' || r.separator == '\t') && len(r.cells) > 1 {
			return lineFault(r.line, "There is an extra cell, %s. Under a rung, the Toll and the Tilt each take a line of their own.", table.Quote(r.cells[len(r.cells)-1]))
		}
		if lines[k] = r.line; r.typed != "" && k != npcKey && k != notesKey && !k.isRule() && r.hasRule() {
			return lineFault(r.line, "This starts with %s, but has a Toll or a Tilt as a rung does. For a rung, start it with its number.", table.Quote(string(k)))
		}
		if err := set(r.field); err != nil {
			return onLine(r.line, err)
		}
	}
	return nil
}

type setupDraft struct {
	Setup
	both rundown.Travel // for a side that is not given its own
}

func (d *setupDraft) set(f field) (err error) {
	value := oneLine(f.value)
	if value == "" || empty(value) && !f.key.isFreeText() {
		return nil
	}
	if f.key != premiseKey && len(value) > MaxProse {
		return table.Refuse(table.OverLimit, "This is far too long for %s. Shorten it and try again.", table.Quote(string(f.key)))
	}
	switch f.key {
	case titleKey:
		d.Title, err = table.Fit(value, table.MaxTitle, "The title is %d characters long and the limit is %d. Shorten it and try again.")
	case premiseKey:
		d.Premise, err = parseProse(f.value, "The premise is %d characters long and the limit is %d. Shorten it and try again.")
	case playersKey:
		d.Players, err = parsePlayers(value)
	case leadKey:
		d.Lead, err = parseLead(value)
	case terrainKey:
		d.both.Terrain, err = parseTerrain(value)
	case preyTerrainKey:
		d.Travel.Prey.Terrain, err = parseTerrain(value)
	case pursuerTerrainKey:
		d.Travel.Pursuers.Terrain, err = parseTerrain(value)
	case vehicleKey:
		d.both.Maneuverability, err = parseManeuverability(value)
	case preyVehicleKey:
		d.Travel.Prey.Maneuverability, err = parseManeuverability(value)
	case pursuerVehicleKey:
		d.Travel.Pursuers.Maneuverability, err = parseManeuverability(value)
	case deadlineKey:
		var span time.Duration
		span, err = timespan.Parse(value)
		d.Deadline = int(span.Seconds())
	case npcDiceKey:
		d.NPCDice, err = rundown.ParsePair(value)
	case npcEdgeKey:
		d.NPCEdge, err = parseEdge(value)
	case narrateKey:
		d.Narrate, err = parseYesNo(value)
	case autopilotKey:
		d.Autopilot, err = parseYesNo(value)
	default:
		err = d.addNPC(value)
	}
	return err
}

var sideNames = lexicon(map[table.Side]string{
	table.Prey: "prey theprey", table.Pursuers: "pursuers pursuer thepursuers", BothSides: "both bothsides",
})

func parsePlayers(value string) (table.Side, error) {
	if side, ok := sideNames[label(value)]; ok {
		return side, nil
	}
	return "", table.Refuse(table.BadInput, "I cannot read %s as the players' side. Give prey, pursuers or both.", table.Quote(value))
}

func parseLead(value string) (int, error) {
	lead, err := strconv.Atoi(strings.TrimSuffix(value, ".0"))
	if err != nil || lead < 1 || lead >= rundown.MaxLead {
		return 0, table.Refuse(table.BadInput, "I cannot start at a LEAD of %s. Give a number from 1 to %d.", table.Quote(value), rundown.MaxLead-1)
	}
	return lead, nil
}

func parseManeuverability(value string) (rundown.Rating, error) {
	letter, die, both := strings.Cut(strings.TrimSuffix(value, ")"), "(")
	rating, ok := rundown.ParseRating(letter)
	if same, _ := rundown.ParseRating(die); !ok || both && same != rating {
		return "", table.Refuse(table.BadInput, "I cannot read %s as a Maneuverability. Give a rating from A to D.", table.Quote(value))
	}
	return rating, nil
}

func parseEdge(value string) (rundown.Edge, error) {
	if edge := rundown.Edge(label(value)); edge == rundown.Advantage || edge == rundown.Disadvantage {
		return edge, nil
	}
	return "", table.Refuse(table.BadInput, "I cannot read %s as an edge. Give advantage, disadvantage or none.", table.Quote(value))
}

// shownNPC matches a name, a nature and ratings as Wording.Setup puts them.
var shownNPC = regexp.MustCompile(`(?i)^(.+?) ?\((?:no sheet|(human|replicant)(?:: ?(?:attributes C and skills D|(.*)))?)\)$`)

// isQuoted reports whether an NPC's name is in quotes, and so to be taken as it is.
func isQuoted(value string) bool {
	_, _, ok := cutQuoted(value)
	return ok
}

// checkNames refuses an NPC whose name matches an earlier one's. A stored scene may have
// such a name, which its export puts in quotes.
func (d *setupDraft) checkNames(rows []row) error {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.field.key != npcKey || oneLine(r.field.value) == "" })
	for i, npc := range d.NPCs {
		if first := namesake(d.NPCs, npc); first < i && !isQuoted(oneLine(rows[i].field.value)) {
			return lineFault(rows[i].line, "%s matches the name of the NPC on line %d. Give each NPC a name of its own.", table.Quote(npc.Name), rows[first].line)
		}
	}
	return nil
}

// namesake returns the index of the first NPC whose name matches this one's.
func namesake(npcs []NPC, npc NPC) int {
	return slices.IndexFunc(npcs, func(other NPC) bool { return table.Fold(other.Name) == table.Fold(npc.Name) })
}

// addNPC reads a name, and after it a side, a nature and ratings in any order.
func (d *setupDraft) addNPC(value string) error {
	if len(d.NPCs) == MaxNPCs {
		return table.Refuse(table.OverLimit, "A scene has at most %d NPCs. Remove one.", MaxNPCs)
	}
	cells := pipeCells(value)
	if m := shownNPC.FindStringSubmatch(strings.TrimSpace(cells[0])); m != nil && !isQuoted(value) {
		cells = append(m[1:], cells[1:]...)
	}
	name, err := table.Name(cells[0])
	if err != nil {
		return err
	}
	npc, sheet := NPC{Name: name}, rundown.NewSheet()
	var ratings []string
	for _, cell := range cells[1:] {
		if empty(cell) {
			continue
		}
		if side := sideNames[label(cell)]; side != "" && side != BothSides {
			npc.Side = side
		} else if nature, err := character.ParseNature(cell); err == nil {
			sheet.Nature, npc.Sheet = nature, &sheet
		} else {
			ratings, npc.Sheet = append(ratings, cell), &sheet
		}
	}
	d.NPCs = append(d.NPCs, npc)
	return rate(sheet, strings.Join(ratings, ", "))
}

// A trait is the name of an attribute or a skill, which an NPC's line lists together.
type trait string

func (t trait) String() string { return string(t) }

func rate(sheet rundown.Sheet, typed string) error {
	var order []trait
	for _, a := range rundown.Attributes() {
		order = append(order, trait(a.String()))
	}
	for _, s := range rundown.Skills() {
		order = append(order, trait(s.String()))
	}
	given := map[trait]rundown.Rating{}
	if err := character.ParseRatings(typed, order, given); err != nil {
		return err
	}
	for a, usual := range sheet.Attributes {
		sheet.Attributes[a] = cmp.Or(given[trait(a.String())], usual)
	}
	for s, usual := range sheet.Skills {
		sheet.Skills[s] = cmp.Or(given[trait(s.String())], usual)
	}
	return nil
}
