package rundown

// Terrain is how a side travels.
type Terrain string

// The terrains.
const (
	Foot    Terrain = "foot"
	Vehicle Terrain = "vehicle"
	Spinner Terrain = "spinner"
)

// Terrains lists the terrains.
func Terrains() []Terrain { return []Terrain{Foot, Vehicle, Spinner} }

// skill is what Runners and Cutters roll.
func (t Terrain) skill() Skill {
	if t == Foot {
		return Mobility
	}
	return Driving
}

// lead is the LEAD a chase starts at when the prey travel this way. The source
// allows 3 or 4 on foot; 4 is our ruling.
func (t Terrain) lead() int {
	if t == Spinner {
		return 5
	}
	return 4
}

// rate is the Collateral that each point made comes to.
func (t Terrain) rate() Collateral {
	switch t {
	case Vehicle:
		return 2
	case Spinner:
		return 0.5
	default:
		return 1
	}
}

// Travel is a side's terrain and, for Driving, its vehicle.
type Travel struct {
	Terrain         Terrain `json:"terrain"`
	Maneuverability Rating  `json:"maneuverability"`
}

// travelBy changes both sides to a rung's terrain, if it has one.
func (s *State) travelBy(terrain Terrain) {
	if terrain != "" {
		s.Travel.Prey.Terrain, s.Travel.Pursuers.Terrain = terrain, terrain
	}
}
