package osrui

import "testing"

func TestStoredNamesThatMatchStayUsable(t *testing.T) {
	names := []string{"Zoe", "Zoë", "Ogre’s kin"}
	for typed, want := range map[string]int{"Zoe": 0, "Zoë": 1, "ogre's KIN": 2, "zoé": -1, "Ogre": -1} {
		if got := wholeName(names, typed); got != want {
			t.Errorf("%q is name %d, want %d", typed, got, want)
		}
	}
}
