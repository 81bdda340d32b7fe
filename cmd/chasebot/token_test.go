package main

import "testing"

func TestATokenWorksHoweverItWasPasted(t *testing.T) {
	for _, pasted := range []string{"a.b", "a.b\n", " a.b\r\n", "Bot a.b", "bot  a.b\n", `"Bot a.b"`, "'a.b'"} {
		inEmptyDir(t, map[string]string{"token": pasted, "notepad": "\uFEFF" + pasted, "powershell": "\xFF\xFEa\x00.\x00b\x00\r\x00\n\x00"})
		for _, s := range []settings{{token: pasted}, {tokenFile: "token"}, {tokenFile: "notepad"}, {tokenFile: "powershell"}} {
			if got, err := s.readToken(); got != "a.b" {
				t.Errorf("%q from %+v: got %q, %v", pasted, s, got, err)
			}
		}
	}
}

func TestABadTokenNamesItsSettingAndIsNotQuoted(t *testing.T) {
	inEmptyDir(t, map[string]string{"empty": "\n", "two": "SECRET\nSECRET\n"})
	for s, want := range map[settings]string{
		{}:                                    "discord.token (",
		{token: "Bot "}:                       "discord.token (",
		{token: "SECRET\u200b"}:               "discord.token (",
		{token: "SECRET", tokenFile: "empty"}: "keep one of the two",
		{tokenFile: "SECRET"}:                 "discord.token_file (",
		{tokenFile: "."}:                      "discord.token_file (",
		{tokenFile: "empty"}:                  "discord.token_file (",
		{tokenFile: "two"}:                    "discord.token_file (",
	} {
		_, err := s.readToken()
		wantFault(t, err, want)
	}
}
